"""A download that is patient with a server that answers, and quick to give up on a blocked network."""

import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

import certifi
import requests
from requests.adapters import HTTPAdapter

from vrd_rules.errors import cause

FIRST_ANSWER_S, LATER_ANSWERS_S = 6.0, 30.0
PAUSES_S = (0.5, 1.5, 3.0)  # before each new try; GitHub's errors come in bursts


class _BothTrustStores(HTTPAdapter):
    """Some Pythons come with no certificates, and a company's own are only among the system's."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **options)
        (context := ssl.create_default_context()).load_verify_locations(certifi.where())
        return host, {**pool, "ssl_context": context}


def download(url: str, fault: Callable[[bytes], str | None], on_answer: Callable[[], None]) -> bytes:
    """Return content in which `fault` finds nothing wrong, or raise OSError with a short reason."""
    content: Future[bytes] = Future()
    answered = threading.Event()

    def work() -> None:
        try:
            content.set_result(_with_retries(url, fault, answered))
        except Exception as error:
            content.set_exception(error)
        answered.set()

    # In a thread, because a socket's timeout misses name look-ups and restarts for each address.
    threading.Thread(target=work, daemon=True).start()
    if not answered.wait(FIRST_ANSWER_S):
        raise OSError(f"no answer in {FIRST_ANSWER_S:g} s")
    if not content.done():
        on_answer()
    return content.result()


def _with_retries(url: str, fault: Callable[[bytes], str | None], answered: threading.Event) -> bytes:
    """Try again here and not in the adapter, whose retries end where the content starts."""
    with requests.Session() as session:
        session.mount("https://", _BothTrustStores())
        session.hooks["response"].append(lambda *_, **__: answered.set())
        for pause in (0, *PAUSES_S):
            time.sleep(pause)
            try:
                response = session.get(url, timeout=LATER_ANSWERS_S)
            except requests.RequestException as error:
                reason, may_pass = _first_cause(error), answered.is_set()
            else:
                status = response.status_code
                if not (wrong := fault(response.content) if response.ok else f"was {status} {response.reason}"):
                    return response.content
                reason, may_pass = f"the answer {wrong}", response.ok or status in (408, 429) or status >= 500
            if not may_pass:
                break
    raise OSError(reason)


def _first_cause(error: BaseException) -> str:
    return _first_cause(error.__context__) if error.__context__ else cause(error)
