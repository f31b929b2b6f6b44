import json
import shutil
import subprocess

import pytest
from msgspec.json import encode

from rummy_harness.browser.pages import WEB
from rummy_harness.browser.tables import rigged_tables

SCRIPT = """
import { readFileSync } from "node:fs";

const [module, name, calls] = JSON.parse(readFileSync(0, "utf8"));
const { [name]: call } = await import(`./js/${module}`);
console.log(JSON.stringify(calls.map((args) => call(...args))));
"""


@pytest.fixture
def call_in_node():
    """What one of the page's pure functions returns, for each list of arguments."""
    if not shutil.which("node"):
        pytest.skip("node is not installed")

    def call(module, name, calls):
        command = ["node", "--input-type=module", "--eval", SCRIPT]
        return json.loads(
            subprocess.check_output(command, input=encode([module, name, calls]), cwd=WEB)
        )

    return call


@pytest.fixture
async def tables(tmp_path, browser, monkeypatch):
    async with rigged_tables(tmp_path, browser, monkeypatch) as tables:
        yield tables
