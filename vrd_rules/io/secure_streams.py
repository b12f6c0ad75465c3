"""What FFmpeg needs to check a server's certificate."""

import errno
import io
import re
import ssl
from typing import Any

import av

_MAX_PART_BYTES = 256 << 20


def open_stream(url: str, options: dict[str, str], timeout: float) -> Any:
    options = options | {"tls_verify": "1", "ca_file": _authorities()}
    if not re.match(r"https://[^?#]*\.m3u8($|[?#])", url, re.IGNORECASE):
        return av.open(url, options=options, timeout=timeout)

    # FFmpeg does not hand `ca_file` on to the parts of an HLS playlist, so they are fetched for it.
    def fetch(address: str, _: int, wanted: dict[str, str]) -> Any:
        return _fetched(address, wanted, timeout)[1]

    moved_to = _fetched(url, {}, timeout)[0]  # its parts are named relative to that
    return av.open(moved_to, options=options | {"http_persistent": "0"}, timeout=timeout, io_open=fetch)


def _authorities() -> str:
    """Return the certificates to trust. The FFmpeg in PyAV does not find those of Debian or Ubuntu by itself."""
    import certifi

    return ssl.get_default_verify_paths().cafile or certifi.where()


def _fetched(url: str, wanted: dict[str, str], timeout: float) -> tuple[str, io.BytesIO]:
    import requests

    headers = {"Range": f"bytes={wanted['offset']}-{int(wanted['end_offset']) - 1}"} if "end_offset" in wanted else {}
    content, failure = io.BytesIO(), ""
    try:
        with requests.get(url, headers=headers, timeout=timeout, verify=_authorities(), stream=True) as answer:
            failure = "" if answer.ok else f"the server answered {answer.status_code}"
            for block in answer.iter_content(1 << 20):
                if content.write(block) and content.tell() > _MAX_PART_BYTES:
                    failure = f"a part of it is larger than {_MAX_PART_BYTES >> 20} MiB"
                    break
    except requests.exceptions.SSLError:
        failure = "its certificate is not trusted"
    except requests.exceptions.InvalidSchema:
        failure = "a part of it is encrypted, or not on a web server"
    except requests.RequestException:
        failure = "no answer"
    if failure:  # raised out here, as the library's errors have the URL
        raise av.FFmpegError(errno.ECONNABORTED, failure)
    content.seek(0)
    return answer.url, content
