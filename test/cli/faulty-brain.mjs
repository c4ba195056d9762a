// A brain with the fault that its first argument names. It adds its process ids to the file in its second.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [fault, idFile] = process.argv.slice(2);
if (idFile) {
  const helper = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'ignore' });
  appendFileSync(idFile, `${process.pid}\n${helper.pid}\n`);
  process.on('SIGTERM', () => {});
}

let stones = 0;
const answers = {
  none: () => console.log(`MESSAGE hello\r\n\r\n${stones++},${process.argv.includes('low') ? 14 : 0}\r`),
  suggest: () => console.log(`SUGGEST ${stones++},0`),
  crash() {
    console.error('out of ideas');
    process.exit(3);
  },
  occupied: () => console.log('7,7'),
  outside: () => console.log('99,99'),
  nonsense: () => console.log('\x1B[2Jpass'),
  hang() {},
  flood: () => process.stdout.write('x'.repeat(1 << 20), answers.flood),
};
for await (const line of createInterface({ input: process.stdin })) {
  if (/START/.test(line)) console.log(fault === 'refuse' ? 'ERROR no' : 'OK');
  if (/^PLAY/.test(line)) console.log(line.slice('PLAY '.length));
  if (/^(TURN|DONE)/.test(line)) answers[fault]();
}
