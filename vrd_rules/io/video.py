"""Frames of a file, a webcam or a stream, upright and with their times."""

import errno
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, Queue
from typing import Any, NamedTuple

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import InputError, UsageError, cause
from vrd_rules.extras import needing
from vrd_rules.io.containers import is_cut_short
from vrd_rules.io.frames import shown_pixels
from vrd_rules.io.images import MAX_PIXELS
from vrd_rules.io.sources import is_url, video_name
from vrd_rules.text import StrPath

with needing("video", "reading video"):
    import av

PATIENCE_S = 15.0
USUAL_RATE = 25.0
# Listed, because a playlist in a file named .mp4 would make FFmpeg open other files and addresses.
_FILE_FORMATS = "mov,matroska,avi,flv,mpeg,mpegts,mpegvideo,ogg,asf,gif,h264,hevc"
_FORMAT_NAMES = "MP4, MOV, MKV, WebM, AVI, FLV, MPEG, TS, Ogg, WMV, GIF and raw H.264 or HEVC"
_STREAM_PROTOCOLS = "http,https,tcp,udp,tls,rtp,srtp,rtsp,rtsps,rtmp,rtmps,srt,crypto,httpproxy"


class Frame(NamedTuple):
    number: int
    time: float
    pixels: Pixels


def _reason(error: av.FFmpegError) -> str:
    """Return the cause alone: the whole message has the URL."""
    return "no answer in time" if isinstance(error, av.ExitError) else str(error.strerror).lower()


def _open(source: StrPath | int, name: str) -> Any:
    text = str(source) if isinstance(source, int) else os.fspath(source)
    if name != text and text.isdecimal():
        if sys.platform not in ("linux", "darwin"):
            raise UsageError("a webcam has a number on Linux and macOS only; here, give a stream's URL")
        device, kind = (f"/dev/video{text}", "v4l2") if sys.platform == "linux" else (text, "avfoundation")
        return av.open(device, format=kind, options={"framerate": "30"})
    if is_url(text):
        from vrd_rules.io.secure_streams import open_stream

        return open_stream(text, {"protocol_whitelist": _STREAM_PROTOCOLS, "rtsp_flags": "prefer_tcp"}, PATIENCE_S)
    options = {"format_whitelist": _FILE_FORMATS, "protocol_whitelist": "file"}
    return av.open(f"file:{text}", options=options)


class Video:
    """Iterate it once. `damage` then says what could not be read, if anything."""

    def __init__(self, source: StrPath | int, every: int = 1) -> None:
        if every < 1:
            raise UsageError(f"every must be 1 or more, got {every}")
        self.name, self._every, self._is_started = video_name(source), every, False
        failure = None
        try:
            self._container = _open(source, self.name)
        except av.FFmpegError as error:
            is_unknown = isinstance(error, av.InvalidDataError | av.ArgumentError) and not is_url(str(source))
            formats = f"; the formats that are read are {_FORMAT_NAMES}" * is_unknown
            failure = InputError(f"{self.name}: cannot be opened as a video: {_reason(error)}{formats}")
        if failure:  # raised out here, so that no traceback carries the URL
            raise failure
        self._stream = self._container.streams.best("video")
        codec = self._stream and self._stream.codec_context
        if not codec or codec.width * codec.height > MAX_PIXELS:
            self._container.close()
            raise InputError(f"{self.name}: has no video that can be read, of at most {MAX_PIXELS // 10**6} megapixels")
        is_file = not isinstance(source, int) and os.path.isfile(source)
        self.is_live = not is_file and not self._container.duration
        self.rate = float(self._stream.average_rate or self._stream.guessed_rate or USUAL_RATE)
        self.expected = -(-self._stream.frames // every) or None
        self._pixel_shape = self._stream.sample_aspect_ratio
        is_cut = is_file and is_cut_short(str(source), self._container.format.name)
        self.damage: str | None = "the file is cut short" if is_cut else None

    def close_unread(self) -> None:
        """Free the file if no frame was asked for. Once one was, the loop that reads frees it."""
        if not self._is_started:
            self._container.close()

    def __iter__(self) -> Iterator[Frame]:
        size, self._is_started = None, True
        for number, seconds, frame in self._newest() if self.is_live else self._decoded():
            # The first frame's size stays, as boxes and zones depend on it.
            size = size or (max(round(frame.width * (self._pixel_shape or 1)), 1), frame.height)
            try:
                pixels = shown_pixels(frame, *size)
            except (av.FFmpegError, OSError) as error:
                raise InputError(f"{self.name}: its colour space cannot be converted to RGB: {cause(error)}") from error
            yield Frame(number, round(seconds, 4), pixels)
        if not size:
            raise InputError(f"{self.name}: no frame could be read" + (f": {self.damage}" if self.damage else ""))

    def _decoded(self) -> Iterator[tuple[int, float, Any]]:
        start, last = None, 0.0
        with self._container:
            for number, frame in enumerate(self._frames()):
                # An AVI stores no times of its own, and FFmpeg's guesses for its B-frames are out of order.
                ticks = frame.dts if self._container.format.name == "avi" else frame.pts
                time = None if ticks is None else float(ticks * self._stream.time_base)
                if start is None or time is None or time - start <= last:  # no clock, or it jumped back
                    last += 1 / self.rate if number else 0
                    start = start if time is None else time - last
                else:
                    last = time - start
                if number % self._every == 0:
                    yield number, last, frame

    def _frames(self) -> Iterator[Any]:
        try:
            for packet in self._container.demux(self._stream):
                try:
                    self.damage = "some frames are cut short" if packet.is_corrupt else self.damage
                    for frame in packet.decode():
                        if (frame.is_corrupt or frame.decode_error_flags) and not self.is_live:
                            self.damage = self.damage or "some frames are incomplete"
                        yield frame
                except av.FFmpegError as error:  # later frames may be whole
                    self.damage = _reason(error)
        except av.FFmpegError as error:
            if not (self.is_live and error.errno == errno.EIO):  # hanging up is how a live stream ends
                self.damage = _reason(error)
            with suppress(av.FFmpegError):
                yield from self._stream.codec_context.decode(None)

    def _newest(self) -> Iterator[tuple[int, float, Any]]:
        """Keep reading while the caller works, and give it only the latest frame."""
        slot, stop = Queue[tuple[int, float, Any] | None](), threading.Event()

        def read() -> None:
            try:
                for item in self._decoded():
                    if stop.is_set():
                        break
                    with suppress(Empty):
                        slot.get_nowait()
                    slot.put(item)
            finally:
                slot.put(None)

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        try:
            yield from iter(slot.get, None)
        finally:
            stop.set()
            reader.join(1)
