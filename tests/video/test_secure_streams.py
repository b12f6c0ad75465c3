"""https, rtsps and rtmps, against a server on this computer with a certificate of its own."""

import io
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest

from tests.video.clips import write_clip
from vrd_rules import InputError
from vrd_rules.io.video import Video

PICTURES = np.zeros((5, 48, 64, 3), np.uint8)


def certified(address="127.0.0.1"):
    if not shutil.which("openssl"):
        pytest.skip("needs the openssl program")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out own.pem"
    names = f"-subj /CN={address} -addext subjectAltName=IP:{address}"
    subprocess.run(f"{command} {names}".split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("own.pem", "key.pem")
    return context


@contextmanager
def website(context):
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=partial(server.serve_forever, 0.01), daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("name", ["clip.ts", "clip.m3u8"])
def test_https_opens_only_with_a_trusted_certificate(monkeypatch, name):
    write_clip(name, PICTURES)
    with website(certified()) as url:
        with pytest.raises(InputError, match="cannot be opened"):
            Video(f"{url}/{name}")
        monkeypatch.setenv("SSL_CERT_FILE", "own.pem")
        assert list(Video(f"{url}/{name}"))[-1].number == 4


def test_a_certificate_for_another_host_is_refused(monkeypatch):
    write_clip("clip.ts", PICTURES), monkeypatch.setenv("SSL_CERT_FILE", "own.pem")
    with website(certified("127.0.0.2")) as url, pytest.raises(InputError, match="cannot be opened"):
        Video(f"{url}/clip.ts")


def test_a_playlist_cannot_name_a_file_on_this_computer(monkeypatch):
    write_clip("clip.m3u8", PICTURES), monkeypatch.setenv("SSL_CERT_FILE", "own.pem")
    playlist = Path("clip.m3u8")
    playlist.write_text(playlist.read_text().replace("clip0.ts", Path("clip0.ts").resolve().as_uri()))
    with website(certified()) as url, pytest.raises(InputError, match="not on a web server"):
        Video(f"{url}/clip.m3u8")


@pytest.mark.parametrize(("scheme", "greeting"), [("rtsps", b"OPTIONS"), ("rtmps", b"\x03")])
@pytest.mark.parametrize("is_trusted", [True, False])
def test_a_camera_is_spoken_to_only_if_trusted(monkeypatch, scheme, greeting, is_trusted):
    context, heard = certified(), io.BytesIO()
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", "own.pem")

    def listen():
        with suppress(OSError), context.wrap_socket(server.accept()[0], server_side=True) as connection:
            heard.write(connection.recv(100))

    with socket.create_server(("127.0.0.1", 0)) as server:
        (listener := threading.Thread(target=listen, daemon=True)).start()
        with pytest.raises(InputError):  # as the server hangs up
            Video(f"{scheme}://127.0.0.1:{server.getsockname()[1]}/live/a")
        listener.join(10)
    assert heard.getvalue().startswith(greeting) == is_trusted
