/** The process that `launch` starts. It loads only the server that it is asked for, and ends with its parent. */
import { collectGarbage } from '../measure';

async function main(name: string | undefined): Promise<void> {
  const { listen }: { listen(): Promise<number> } = await import(`./${name}.js`);
  process.send?.(await listen());
}

process.on('disconnect', () => process.exit());
process.on('message', () => {
  collectGarbage();
  process.send?.(process.memoryUsage());
});
void main(process.argv[2]);
