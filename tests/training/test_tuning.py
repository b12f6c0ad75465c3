from pathlib import Path

import pytest

from tests.training.cases import dog_walks, saved
from vrd_rules import fit

MINE = "rules:\n  - {predicate: walking, subject: person, object: dog, when: gap < 0.3 * subject.height}\n"


@pytest.mark.parametrize("holdout", [False, True])
def test_numbers_that_measure_worse_are_not_written(holdout, caplog):
    Path("mine.yaml").write_text(MINE)
    near, far = (list(dog_walks(50, seed=0, reach=reach)) for reach in (0.3, 1.5))
    labels = saved("labels.jsonl", *((far if number % 5 else near)[number] for number in range(50)))
    fitted = fit(labels, "tuned.yaml", start="mine.yaml", holdout=holdout)
    assert MINE in Path("tuned.yaml").read_text() and fitted.validation == {"f1_before": 1, "f1_after": 1}
    assert "did worse" in caplog.text
