import sys
from pathlib import Path

import pytest

from tests.helpers import BUS
from vrd_rules import ModelError
from vrd_rules.batch import pools
from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import Worker
from vrd_rules.io.sources import Photo
from vrd_rules.io.writers.forms import Form

JOB = Job(Photo(str(BUS), Path(BUS).name))


@pytest.mark.parametrize(("platform", "processes"), [("win32", 61), ("linux", 64)])
def test_windows_gets_no_more_processes_than_it_allows(pipeline, monkeypatch, platform, processes):
    monkeypatch.setattr(pools, "_processes", lambda _, count: count)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        count = pools.pool_for(Worker(pipeline, Form("none")), [JOB] * 1000, 64, None, draws=False)
    assert count == processes


def test_a_cluster_that_loses_all_its_workers_says_so(pipeline, monkeypatch, caplog):
    import distributed

    settings = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 1, "processes": False, "protocol": "tcp"}
    with (
        distributed.LocalCluster(**settings) as cluster,
        pools.pool_for(Worker(pipeline, Form("none")), [JOB], None, cluster.scheduler_address, draws=False) as pool,
    ):
        monkeypatch.setattr(pools, "PATIENCE_S", 0.1)
        cluster.sync(cluster.workers[0].close)
        with pytest.raises(ModelError, match=r"all workers are gone.*--resume"):
            pool.submit(JOB).result()
    assert "no worker is left" in caplog.text
