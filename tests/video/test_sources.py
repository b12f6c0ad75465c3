import gc
import io
import json
import socket
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import av
import numpy as np
import psutil
import pytest
from PIL import Image

import vrd_rules
from tests.helpers import ZIDANE, records
from tests.video.clips import write_clip
from vrd_rules.io.video import Video
from vrd_rules.text import without_secrets

NOISE = np.random.default_rng(0).integers(0, 255, (60, 96, 128, 3), dtype=np.uint8)


def test_the_ride_is_one_event_with_all_its_outputs(cli, data, yolo):
    status, out, _ = cli(data / "video/horsejump-high.mp4", "--model", yolo, "--json", "-o", "out")
    frames = records(out)
    assert status == 0 and [frame["frame"] for frame in frames] == list(range(50))
    (ride,) = (e for e in json.loads(Path("out/horsejump-high_events.json").read_text()) if e["predicate"] == "riding")
    assert (ride["start_frame"], ride["end_frame"], ride["object_label"]) == (0, 49, "horse")
    assert all(ride["subject"] in [item["track"] for item in frame["objects"]] for frame in frames)
    assert Image.open("out/horsejump-high_timeline.png").width > 1000
    movie = Path("out/horsejump-high_relations.mp4")
    with av.open(movie) as container:
        codec, times = container.streams.video[0].codec_context, [frame.time for frame in container.decode(video=0)]
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p") and times == pytest.approx(
            np.arange(50) / 24, abs=1e-3
        )
    assert movie.read_bytes().index(b"moov") < movie.read_bytes().index(b"mdat")


def test_the_racket_stays_held(pipeline, data):
    video = pipeline.video(data / "video/tennis.mp4")
    assert all("holding tennis racket" in str(scene) for scene in video)
    assert [(e.start_frame, e.end_frame) for e in video.events if e.relation.predicate == "holding"] == [(0, 69)]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
def test_phone_rotation_and_mirroring_are_honoured(rotation, mirrored):
    upright = np.array(Image.open(ZIDANE).resize((320, 180)))
    stored = np.rot90(upright[:, ::-1] if mirrored else upright, -rotation // 90)
    write_clip("phone.mp4", [np.ascontiguousarray(stored)], rotation=rotation, mirrored=mirrored)
    assert np.abs(next(iter(Video("phone.mp4"))).pixels - upright.astype(int)).mean() < 5


@pytest.mark.parametrize(
    ("name", "length"), [("a.mkv", 50_001), ("a.ts", 50_001), ("a.ts", 188 * 300), ("a.m2ts", 50_001)], ids=str
)
def test_a_cut_file_is_damaged(name, length):
    write_clip(name, NOISE)
    assert len(list(whole := Video(name))) == 60 and not whole.damage
    Path(name).write_bytes(Path(name).read_bytes()[:length])
    assert 0 < len(list(cut := Video(name))) < 60 and cut.damage


def test_a_live_recording_has_no_length_and_is_whole():
    write_clip("a.mkv", NOISE, options={"live": "1"})
    assert len(list(video := Video("a.mkv"))) == 60 and not video.damage


def flat_clip(colour_space, planes):
    with av.open("flat.mp4", "w") as container:
        stream = container.add_stream("libx264", 10)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt, codec.colorspace, codec.color_range = (
            64,
            48,
            "yuv444p",
            colour_space,
            2,
        )
        frame = av.VideoFrame.from_ndarray(np.tile(np.uint8(planes)[:, None, None], (1, 48, 64)), "yuv444p")
        container.mux([*stream.encode(frame), *stream.encode()])
    return Video("flat.mp4")


def test_ycgco_is_converted_and_another_odd_colour_space_is_blamed_on_the_input():
    (frame,) = flat_clip(8, [110, 128 - 10, 128 + 80])
    assert frame.pixels[0, 0] == pytest.approx([200, 100, 40], abs=3)
    with pytest.raises(vrd_rules.InputError, match=r"^flat\.mp4: its colour space"):
        list(flat_clip(14, [110, 118, 208]))


def test_a_refusal_names_the_video_formats():
    Path("notes.mp4").write_text("some notes")
    with pytest.raises(vrd_rules.InputError, match="MP4, MOV, MKV"):
        Video("notes.mp4")


def test_a_damaged_file_keeps_what_was_read(cli, yolo):
    write_clip("clip.mp4", NOISE, options={"movflags": "faststart"})
    Path("clip.mp4").write_bytes(Path("clip.mp4").read_bytes()[: Path("clip.mp4").stat().st_size // 2])
    status, out, err = cli("clip.mp4", "--model", yolo, "--json")
    assert status == 1 and "damaged" in err and 20 < len(records(out)) < 40
    assert len(list(Video("clip_relations.mp4"))) == len(records(out))


def test_an_animated_gif_is_a_video_and_a_text_file_is_none(cli, yolo):
    first, *rest = map(Image.fromarray, NOISE[:3])
    first.save("a.gif", save_all=True, append_images=rest, duration=100)
    Path("b.mp4").write_text("ffconcat version 1.0\nfile a.gif\n")
    status, out, _ = cli("a.gif", "b.mp4", "--model", yolo, "--json", "--no-figure")
    assert status == 1 and [record.get("time", "error") for record in records(out)] == [0, 0.1, 0.2, "error"]


def test_an_avi_with_b_frames_keeps_its_pace(data):
    times = [frame.time for frame in Video(data / "ut_interaction/0_1_4.avi")]
    assert times[-1] == pytest.approx(len(times) / 30, abs=0.15)


def test_a_title_that_is_not_utf_8_does_not_matter():
    write_clip("clip.mp4", NOISE[:2])
    Path("clip.mp4").write_bytes(Path("clip.mp4").read_bytes().replace(b"Lavf", b"L\xe4vf"))
    assert len(list(Video("clip.mp4"))) == 2


def test_the_input_is_never_overwritten(cli):
    write_clip("clip.mp4", NOISE[:2])
    assert cli("clip.mp4", "-o", "clip.mp4")[0] == cli("clip.mp4", "--events", "clip.mp4")[0] == 2


@contextmanager
def camera():
    """Serve a stream that has no end marked, a little at a time."""
    write_clip(content := io.BytesIO(), NOISE, format="mpegts")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200), self.end_headers()
            for part in np.array_split(np.frombuffer(content.getvalue(), np.uint8), 60):
                self.wfile.write(part.tobytes()), time.sleep(0.01)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://admin:hunter2@127.0.0.1:{server.server_port}/hunter2/live?key=hunter2"
        server.shutdown()


def test_a_live_source_drops_frames_and_ends_on_the_newest():
    slow = vrd_rules.Pipeline(model=lambda _: time.sleep(0.1) or vrd_rules.Objects())
    with camera() as url:
        numbers = [scene.frame for scene in slow.video(url)]
    assert len(numbers) < 30 and numbers[-1] == 59


def test_credentials_reach_no_output(cli, yolo):
    with camera() as url:
        results = [cli(url, "--model", yolo, "--json"), cli(url, "--model", yolo), cli("demo", url)]
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        results.append(cli(f"rtsp://admin:hunter2@127.0.0.1:{closed.getsockname()[1]}/a", "--model", yolo, "--json"))
    assert [result[0] for result in results] == [0, 0, 2, 1] and "hunter2" not in str(results)
    assert not any(b"hunter2" in path.read_bytes() + bytes(path) for path in Path().iterdir())


@pytest.mark.parametrize("password", ["a@b", "a/b", "a#b?c", "a b"])
def test_an_unescaped_password_is_hidden_too(password):
    assert without_secrets(f"rtsp://user:{password}@camera/live") in ("rtsp://camera", "rtsp://...")


@pytest.mark.parametrize("is_closed", [True, False])
def test_a_video_that_is_never_read_frees_its_file(data, is_closed):
    def is_open():
        return any(file.path.endswith("horsejump-high.mp4") for file in psutil.Process().open_files())

    gc.collect()
    video = vrd_rules.Pipeline(model=lambda _: vrd_rules.Objects()).video(data / "video/horsejump-high.mp4")
    assert is_open()
    video = video.close() or video if is_closed else None
    assert not is_open()
