// Prints how each game in a PGN, SGF or move-list file ends. Run: npm run replay -- games.pgn
import { readFileSync } from 'node:fs';
import { readRecords, replay } from 'pente-rules/notation';

function report(where: string, error: unknown): void {
  console.error(`${where}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

function show(file: string): void {
  const records = readRecords(readFileSync(file), { onError: (error) => report(file, error) });
  for (const [index, record] of records.entries()) {
    try {
      const game = replay(record);
      const { 'Player 1 Name': first = '?', 'Player 2 Name': second = '?' } = record.tags;
      console.log(`Game ${index + 1}: ${first} against ${second}, ${game.ply} stones`);
      console.log(`${game.toString()}\nRecorded result: ${record.result}\n`);
    } catch (error) {
      report(`${file}, game ${index + 1}`, error);
    }
  }
}

const files = process.argv.slice(2);
if (files.length === 0) report('usage', 'npm run replay -- FILE...');
for (const file of files) {
  try {
    show(file);
  } catch (error) {
    report(file, error);
  }
}
