"""Run as a program: saves what ultralytics finds in each of its ways, and the same as plain lists."""

import json
import shutil
import sys
from pathlib import Path

import torch
import yaml
from ultralytics import YOLO
from ultralytics.engine.results import Results


def save(name, result):
    found = result.boxes if result.obb is None else result.obb
    for with_conf in (False, True):
        result.save_txt(f"{name}/{'conf' if with_conf else 'plain'}/photo.txt", save_conf=with_conf)
    for normalize in (False, True):
        Path(f"{name}/{'shares' if normalize else 'pixels'}.json").write_text(result.to_json(normalize=normalize))
    truth = {
        "labels": [result.names[int(number)] for number in found.cls],
        "boxes": found.xyxy.tolist(),
        "scores": found.conf.tolist(),
        "tracks": found.id.int().tolist() if found.is_track else None,
        "keypoints": result.keypoints and result.keypoints.data.tolist(),
        "outlines": result.masks and [[*xy.min(axis=0).tolist(), *xy.max(axis=0).tolist()] for xy in result.masks.xy],
    }
    Path(f"{name}/truth.json").write_text(json.dumps(truth))


def main(models, photo):
    Path("images").mkdir(), Path("labels").mkdir()
    shutil.copy(photo, "images/photo.jpg")
    for task, weights in {"detect": "yolo11n.pt", "segment": "yolo11n-seg.pt", "pose": "yolov8n-pose.pt"}.items():
        model = YOLO(Path(models, weights))
        save(task, result := model(photo, imgsz=320, verbose=False)[0])
        save(f"{task} track", model.track(photo, imgsz=320, tracker="bytetrack.yaml", verbose=False)[0])
        if task != "segment":
            Path("labels/photo.txt").write_text("0 0.5 0.5 0.2 0.2" + " 0.5 0.5 2" * 17 * (task == "pose"))
            content = {"path": str(Path.cwd()), "train": "images", "val": "images", "names": model.names}
            content |= {"kpt_shape": [17, 3]} if task == "pose" else {}
            Path(f"{task}.yaml").write_text(yaml.safe_dump(content))
            options = {"imgsz": 320, "conf": 0.4, "save_json": True, "plots": False, "workers": 0}
            YOLO(Path(models, weights)).val(data=f"{task}.yaml", project=Path(task).resolve(), name="val", **options)
    turned = torch.tensor([[300, 400, 200, 80, 0.5, 1, 0.9, 0], [500, 700, 90, 300, 1.2, 2, 0.6, 17]])
    save("obb track", Results(result.orig_img, photo, {0: "person", 17: "horse"}, obb=turned))
    save("obb", Results(result.orig_img, photo, {0: "person", 17: "horse"}, obb=turned[:, [0, 1, 2, 3, 4, 6, 7]]))


if __name__ == "__main__":
    main(*sys.argv[1:])
