"""Rules over time in your own OpenCV loop: python opencv_loop.py VIDEO [RULES] writes drawn.mp4."""

import sys

import cv2

import vrd_rules

capture = cv2.VideoCapture(sys.argv[1])
rate, writer = capture.get(cv2.CAP_PROP_FPS), None
with vrd_rules.Pipeline(*sys.argv[2:3]).stream() as stream:
    while (frame := capture.read()[1]) is not None:
        seconds = capture.get(cv2.CAP_PROP_POS_FRAMES) / rate  # for a camera, time.monotonic()
        scene = stream.update(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB), seconds)
        for event in scene.started:
            print(f"{event.start:.2f} s: {event.relation.numbered}")
        size = scene.width, scene.height
        writer = writer or cv2.VideoWriter("drawn.mp4", cv2.VideoWriter.fourcc(*"mp4v"), rate, size)
        writer.write(scene.draw(frame, bgr=True))
if writer is None:
    sys.exit(f"{sys.argv[1]}: no frame could be read")
writer.release()
print(*stream.totals.values(), sep="\n")
