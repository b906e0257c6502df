#!/usr/bin/env bash
# Installs the packed project into an empty folder, and uses it there as a command and as a typed library.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$folder"' EXIT
cd "$root" && npm pack --silent --pack-destination "$folder" >/dev/null
cd "$folder"
echo '{ "type": "module" }' >package.json
npm install --silent ./askwright-*.tgz

echo 'Mount Etna is a volcano on Sicily.' >passage.txt
node_modules/.bin/askwright ask passage.txt --answer Sicily | grep 'Etna.*?$'

# Wrong choices that the text lacks come from the term bank, so this fails if the package left its data out.
cat >spares.js <<'CODE'
import { openEngine, spareChoices } from 'askwright/node';
console.log(await spareChoices(await openEngine(), { question: 'Which planet is red?', answer: 'Mars' }));
CODE
node spares.js | grep -E 'Venus|Jupiter|Saturn|Mercury'

cat >use.ts <<'CODE'
import { DEFAULT_SETTINGS, openEngine, type Question } from 'askwright/node';
const asker = await (await openEngine()).open('Mount Etna is a volcano on Sicily.', { start: 27, end: 33 });
const questions: Question[] = await asker.ask(DEFAULT_SETTINGS);
console.log(questions[0]?.question);
CODE
"$root/node_modules/.bin/tsc" --strict --module nodenext --target es2023 --skipLibCheck use.ts
node use.js | grep 'Etna.*?$'

mkfifo said
node_modules/.bin/askwright serve --port 0 >said &
server=$!
url=$(head -n 1 said | grep -o 'http://[^ ]*')
curl --silent --fail --head "$url" | grep -i 'cross-origin-embedder-policy: require-corp'
curl --silent --fail --output /dev/null "${url}models/askwright/weights.bin"
echo 'The installed package works.'
