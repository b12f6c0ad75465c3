"""vrd-rules why-not PHOTO SENTENCE"""

import json
from collections.abc import Sequence

from vrd_rules.cli import DONE, INPUT_FAILED, report
from vrd_rules.cli import options as shared
from vrd_rules.errors import InputError
from vrd_rules.pipeline import FAINTEST_GUESS
from vrd_rules.text import printable


def main(arguments: Sequence[str]) -> int:
    parser = shared.Parser("vrd-rules why-not", "Say why a relation was not found.")
    parser.add_argument("sources", nargs="*", metavar="PHOTO", help="may be left out with --detections")
    parser.add_argument("sentence", help='in quotes: "person riding horse", or with ids "person 2 riding horse 1"')
    parser.add_argument("--json", action="store_true", help="print one answer a line")
    shared.add_rule_options(parser)
    shared.add_detector_options(parser)
    shared.add_clip_options(parser)
    options = parser.parse_intermixed_args(arguments)
    if len(options.sentence.split()) < 2 or not (options.sources or options.detections):
        parser.error('name a photo, and then the sentence in quotes: photo.jpg "person riding horse"')
    shared.check_objects(parser, options)

    rules, (jobs, _), status = shared.rules_from(options), shared.jobs_from(options, options.sources), DONE
    pipeline = shared.pipeline_from(options, rules)
    for job in jobs:
        try:
            answer = pipeline.why_not(job.found(pipeline, FAINTEST_GUESS), options.sentence)
        except InputError as error:
            report(error)
            status = INPUT_FAILED
            continue
        heading = printable(f"{job.photo.path}: ") * (len(jobs) > 1)
        print(json.dumps({"image": job.photo.path, **answer.to_dict()}) if options.json else f"{heading}{answer}")
    return status
