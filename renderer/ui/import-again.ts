const RETRY_MS = 2000;

/** Imports a module, however long the host is away. A browser remembers a failure by its URL, so each try has its own. */
export async function importAgain<Module>(address: string): Promise<Module> {
  for (let failures = 0; ; failures++) {
    try {
      return (await import(/* @vite-ignore */ failures ? `${address}?${failures}` : address)) as Module;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
