#!/usr/bin/env bash
# Installs the package as a user would, from a tarball and from the git URL of HEAD, and tries each in an empty folder.
# It uses the node and npm on the PATH, so run it once for each version of Node. It takes some minutes.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
quietly=(--no-audit --no-fund --loglevel=error)

try_install() {
  echo "== $1, on Node $(node --version)"
  mkdir "$work/$1" && cd "$work/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install "${quietly[@]}" "$2" typescript @types/node
  npx sandtable selfplay --scenario starter --games 10 --seed 1 --workers 1 --report report.html
  npx sandtable train --out net --scenario starter --games 8 --generations 1 --workers 1

  node_modules/.bin/sandtable play --port 0 --no-open >play.log 2>&1 &
  timeout 60 bash -c 'until grep -q "http://" play.log; do sleep 0.2; done'
  node -e '
    const url = new URL(process.argv[1]);
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    if (!script.ok) throw new Error("The app has no script.");
  ' --input-type=module "$(grep -om1 'http://[^ ]*' play.log)"
  kill %% && wait

  cat >use.ts <<'TS'
import { loadScenario, type MatchResult, runMatch } from "sandtable";
const match = { content: loadScenario({ scenario: "starter" }), agents: ["scripted", "random"], workers: 1 };
const result: MatchResult = await runMatch({ ...match, games: 2 });
// @ts-expect-error The types must be real ones.
void (() => runMatch({ ...match, games: "two" }));
if (result.games !== 2 || result.errors > 0) throw new Error("The library did not play.");
TS
  npx tsc --strict --module nodenext --target es2023 --types node use.ts
  node use.js
}

tarball=$work/$(cd "$checkout" && npm pack "${quietly[@]}" --pack-destination "$work" | tail -n 1)
try_install tarball "$tarball"
try_install git "git+file://$checkout"
echo "== Both installs work"
