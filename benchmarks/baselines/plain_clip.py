"""A plain ultralytics and open_clip script: WEIGHTS PHOTO RECORD scores the pairs that CLIP scored in the record."""

import json
import sys

import open_clip
import torch
from PIL import Image
from ultralytics import YOLO

weights, photo, record = sys.argv[1:]
with open(record) as file:
    scene = json.load(file)
YOLO(weights)(photo, verbose=False)
model, _, prepare = open_clip.create_model_and_transforms("ViT-B-32-quickgelu", pretrained="openai")
image, boxes = Image.open(photo).convert("RGB"), {item["id"]: item["box"] for item in scene["objects"]}
crops, prompts = [], []
for relation in (relation for relation in scene["relations"] if "prompt" in relation):
    a, b = boxes[relation["subject"]], boxes[relation["object"]]
    crops.append(prepare(image.crop((*map(min, a[:2], b[:2]), *map(max, a[2:], b[2:])))))
    prompts.append(relation["prompt"])
with torch.inference_mode():
    pictures = model.encode_image(torch.stack(crops), normalize=True)
    texts = model.encode_text(open_clip.get_tokenizer("ViT-B-32-quickgelu")(prompts), normalize=True)
print((pictures * texts).sum(dim=1))
