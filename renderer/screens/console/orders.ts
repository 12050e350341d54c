import { create } from 'zustand';
import type { Order, OrderFault } from '../../../shared/owner/club';
import { useOwner } from '../../services/owner';

/** Why the last order was not carried out. */
export const useOrderFault = create<OrderFault | null>(() => null);

/** An order that is given again before it has been answered is a double click. */
const unanswered = new Set<string>();

export function useOrders(): (order: Order, onDone?: () => void) => void {
  const { api } = useOwner();
  return (order, onDone) => {
    const key = JSON.stringify(order);
    if (unanswered.has(key)) return;
    unanswered.add(key);
    void api
      .organise(order)
      .then((fault) => {
        useOrderFault.setState(fault, true);
        if (!fault) onDone?.();
      })
      .finally(() => unanswered.delete(key));
  };
}
