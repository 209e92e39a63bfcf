"""The release job's own script, against a stand-in that refuses what GitLab's manual says it refuses."""

import json
import os
import shutil
import subprocess
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from string import Template
from threading import Thread
from urllib.parse import parse_qsl

import pytest
import yaml

JOB = yaml.safe_load((Path(__file__).parents[2] / ".gitlab-ci.yml").read_bytes())["one-file"]
RELEASES = "/projects/7/releases"
LINKS = f"{RELEASES}/v1/assets/links"

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("curl"), reason="the job runs on Linux")


class GitLab(BaseHTTPRequestHandler):
    def reply(self, status):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.links).encode())

    def body(self):
        return self.rfile.read(int(self.headers["Content-Length"])).decode()

    def do_PUT(self):
        self.server.files[self.path] = self.body()
        self.reply(201)

    def do_GET(self):
        self.reply(200 if self.server.has_release else 404)

    def do_POST(self):
        fields = dict(parse_qsl(self.body()))
        if self.path == RELEASES and not self.server.has_release:
            self.server.has_release = True
            self.reply(201)
        elif self.path == LINKS and self.server.has_release and not self.server.links:
            self.server.links.append(fields)
            self.reply(201)
        else:
            self.reply(409)


@pytest.mark.parametrize("has_release", [False, True], ids=["a tag", "a release made in the pages"])
def test_the_release_gets_one_link_to_the_file_even_if_the_job_runs_again(has_release):
    Path("dist").mkdir()
    Path("dist/six-qui-prend.html").write_text("the kit")
    with HTTPServer(("127.0.0.1", 0), GitLab) as server:
        vars(server).update(has_release=has_release, links=[], files={})
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        api = f"http://127.0.0.1:{server.server_port}"
        given = {"CI_API_V4_URL": api, "CI_PROJECT_ID": "7", "CI_COMMIT_TAG": "v1", "PATH": os.environ["PATH"]}
        variables = {name: Template(value).substitute(given) for name, value in JOB["variables"].items()}
        script = "\n".join(JOB["script"]).replace("curl ", "curl --header Expect: ")  # or it waits a second
        runs = [subprocess.run(["sh", "-ec", script], env=given | variables, timeout=60) for _ in range(2)]
        server.shutdown()
    assert [run.returncode for run in runs] == [0, 0]
    [(path, content)] = server.files.items()
    assert content == "the kit"
    assert server.links == [{"name": "six-qui-prend.html", "url": api + path}]
