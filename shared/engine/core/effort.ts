// Counts the positions searched, and says when to stop.

/** The host's. It may suspend the search for as long as it likes, and gives whether to stop. */
declare function checkIn(): bool;

const NODES_BETWEEN_CHECKS = 512;

export let nodes: i64 = 0;
export let isStopped = false;
let nodeLimit = i64.MAX_VALUE;
let nextCheck: i64 = 0;

export function beginEffort(): void {
  nodes = 0;
  isStopped = false;
  nodeLimit = i64.MAX_VALUE;
  nextCheck = NODES_BETWEEN_CHECKS;
}

export function limitNodes(limit: f64): void {
  nodeLimit = i64(limit);
}

export function countNodes(): f64 {
  return f64(nodes);
}

export function countNode(): void {
  nodes++;
}

export function mustStop(): bool {
  if (nodes >= nodeLimit) isStopped = true;
  else if (nodes >= nextCheck) {
    nextCheck = nodes + NODES_BETWEEN_CHECKS;
    if (checkIn()) isStopped = true;
  }
  return isStopped;
}

export function hasStopped(): bool {
  return isStopped;
}
