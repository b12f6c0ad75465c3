"""vrd-rules fit LABELS -o rules.yaml"""

from collections.abc import Sequence

from vrd_rules.cli import DONE
from vrd_rules.cli.options import Parser
from vrd_rules.evaluation.report import summary_lines
from vrd_rules.fitting.validated import fit
from vrd_rules.text import printable


def main(arguments: Sequence[str]) -> int:
    parser = Parser("vrd-rules fit", "Learn an ordinary rule file from labels, or tune the numbers of yours.")
    add = parser.add_argument
    add("labels", metavar="LABELS", help="scene records, or the label files of HICO-DET, V-COCO or Stanford VRD")
    add("-o", "--output", default="fitted.yaml", metavar="FILE", help="the rule file to write (default: fitted.yaml)")
    add("--from", dest="start", metavar="FILE|PRESET", help="keep these rules and tune only their numbers")
    add("--lines", type=int, default=16, metavar="N", help="most lines of geometric evidence a rule (default: 16)")
    add("--holdout", action="store_true", help="never fit on the validation split, every fifth scene")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--force", action="store_true", help="replace a file that is edited, not fit's, or from other labels")
    options = parser.parse_args(arguments)

    fitted = fit(**vars(options), progress=True)
    if fitted.validation:
        print("on the given boxes of the validation split, in %:", *summary_lines(fitted.validation), sep="\n  ")
    print(printable(f"rules: {fitted.path}"))
    return DONE
