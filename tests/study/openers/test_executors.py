"""A real Dask cluster, on loopback."""

import socket
from unittest.mock import Mock

import psutil
import pytest
from distributed import LocalCluster

from clueful import BadInput, Effort, Position, load_list
from clueful.errors import ClusterLost
from clueful.study.openers import executors
from clueful.study.openers.executors import executor_for
from clueful.study.openers.ranking import rank

LOOPBACK = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}


def ranking(path, scheduler, **how):
    with executor_for(scheduler, 2) as (executor, workers):
        start, effort = Position(load_list(path)), Effort(None, table_megabytes=8)
        return rank(start, effort, executor, workers, top=5, **how)


def test_a_ranking_survives_a_killed_worker_and_resumes_after_a_lost_cluster(
    some_answers, ask, tmp_path
):
    local = ranking(some_answers, None)
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster:
        address, victims = cluster.scheduler_address, [cluster.workers[0].pid]
        document = ask("openers", "--list", some_answers, "--exact", "--scheduler", address)
        assert document == ask("openers", "--list", some_answers, "--exact")
        pairs = "openers", "--pairs", "--list", some_answers, "--exact"
        assert ask(*pairs, "--scheduler", address) == ask(*pairs)

        def kill_a_worker(done, total):
            if done >= total // 3 and victims:
                psutil.Process(victims.pop()).kill()

        assert ranking(some_answers, address, progress=kill_a_worker) == local
        assert not victims

        def end_the_cluster(done, total):
            if done >= total // 3:
                cluster.close()

        with pytest.raises(ClusterLost):
            ranking(some_answers, address, progress=end_the_cluster, folder=tmp_path)
    reports = []
    resumed = ranking(some_answers, None, progress=lambda n, _: reports.append(n), folder=tmp_path)
    assert resumed == local
    assert reports[0] >= 97 // 3


def test_a_cluster_without_workers_is_refused(some_answers):
    with (
        LocalCluster(n_workers=0, **LOOPBACK) as cluster,
        pytest.raises(BadInput, match="has no workers"),
    ):
        ranking(some_answers, cluster.scheduler_address)


def test_an_address_that_nothing_answers_at_is_named(some_answers, monkeypatch):
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:  # bound, so that nothing else has it, but not listening
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="No Dask scheduler answers"):
            ranking(some_answers, f"tcp://127.0.0.1:{ours.getsockname()[1]}")


def test_a_job_whose_result_never_arrives_is_run_again():
    remote = Mock(**{"result.side_effect": [TimeoutError, "found"]})
    client = Mock(status="running", **{"submit.return_value": remote})
    with executors._Cluster(client, 1) as cluster:
        assert cluster.submit(print).result() == "found"
    assert client.submit.call_count == 2
