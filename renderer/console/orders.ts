import { create } from 'zustand';
import type { Order, OrderFault } from '../../shared/owner/club';
import { useOwner } from '../home/owner';

/** Why the last order was not carried out. */
export const useOrderFault = create<OrderFault | null>(() => null);

export function useOrders(): (order: Order, onDone?: () => void) => void {
  const { api } = useOwner();
  return (order, onDone) =>
    void api.organise(order).then((fault) => {
      useOrderFault.setState(fault, true);
      if (!fault) onDone?.();
    });
}
