"""The description is valid, current and true."""

import re
import subprocess
import sys

import yaml
from openapi_spec_validator import OpenAPIV31SpecValidator

from algorithms.registry import KINDS
from benchmarks.live_service import LiveService
from tests.conftest import ROOT

# Not `positive_data_acceptance`: a request can fit the schema and name a dataset that is not there.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance,negative_data_rejection,"
    "unsupported_method,use_after_free,ensure_resource_availability"
)


def test_openapi_yaml_is_valid_and_current(service):
    written = yaml.safe_load((ROOT / "openapi.yaml").read_text())
    OpenAPIV31SpecValidator(written).validate()
    assert written == service.http.get("/openapi.json").json(), "Run `rulewright openapi`."


def test_the_docs_page_needs_nothing_from_outside(service):
    page = service.http.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) > 3
    assert all(
        asset.startswith("/docs/") and service.http.get(asset).is_success for asset in assets
    )
    assert '"validatorUrl": null' in page


def test_schemathesis_finds_nothing(tmp_path):
    with LiveService(tmp_path, workers=1) as service:
        # Give the fuzzer a model that it cannot delete from under itself too soon.
        for _ in range(50):
            service.run({**KINDS["regular-grammar"].example, "save_as": "fuzzed"})
        (tmp_path / "schemathesis.toml").write_text(
            '[[operations]]\ninclude-path-regex = "/v1/models/.model./"\n'
            'parameters = { "path.model" = "fuzzed" }\n'
        )
        arguments = ["run", f"{service.url}/openapi.json", "--checks", CHECKS, "--seed=1", "-n25"]
        command = [sys.executable, "-m", "schemathesis.cli", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert re.search(r"Tested: \d\d", done.stdout)
    assert "Traceback" not in service.log.read_text()
