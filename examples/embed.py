"""Embedding vrd-rules in a program: count the people who wear a tie.

Usage: python embed.py [PHOTO_OR_FOLDER...]
"""

import sys

import vrd_rules
from vrd_rules.samples import sample_photos

pipeline = vrd_rules.Pipeline()  # load once, call often
for scene in pipeline.map(sys.argv[1:] or sample_photos()):
    ties = [r for r in scene.relations if r.predicate == "wearing" and r.object.label == "tie"]
    print(f"{scene.image}: {len(ties)} with a tie")
    print(ties[0].explain() if ties else scene.why_not("person wearing tie"))
