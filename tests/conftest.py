import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# As the command sets them. The tests already run on every core, so a library's own threads would only contend.
gc.set_threshold(50_000)
os.environ |= {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test in a browser spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_itemcollected(item):
    if "chromium" in item.fixturenames:
        item.add_marker("browser")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything is installed, so a skip there hides a test that should have run."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report
