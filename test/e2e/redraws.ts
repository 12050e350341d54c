import type { Page } from '@playwright/test';

/** The elements that are added, moved, removed or altered while something happens, each as the part that it is of. */
export async function changedBy(page: Page, happen: () => Promise<unknown>) {
  const watcher = await page.evaluateHandle(() => {
    const nodes = new Map<Element, string>();
    const note = (node: Node, within: Node) => {
      const element = node instanceof Element ? node : (within as Element);
      const part =
        element.closest('.piece, .mark, .target, .clock, .move-list, .board-surface') ??
        (within as Element).closest('.move-list');
      nodes.set(element, part?.classList[0] ?? 'other');
    };
    const observer = new MutationObserver((records) => {
      for (const { target, addedNodes, removedNodes } of records) {
        const within = target instanceof Element ? target : target.parentElement;
        if (!within) continue;
        for (const node of addedNodes.length + removedNodes.length > 0 ? [...addedNodes, ...removedNodes] : [within])
          note(node, within);
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return { nodes, observer };
  });
  await happen();
  return watcher.evaluate(({ nodes, observer }) => {
    observer.disconnect();
    const counts: Record<string, number> = {};
    for (const part of nodes.values()) counts[part] = (counts[part] ?? 0) + 1;
    return counts;
  });
}
