import { hasRoomFor } from '../rooms/game/seating';
import { phaseOf } from '../rooms/game/state';
import { everyoneAt, MAX_WATCHERS, playersAt, type Player, type Table, type Token } from '../rooms/game/table';

/** A player who takes its side for granted may have moved already, and could not be told otherwise. */
function canMove(from: Table, to: Table): boolean {
  const [player] = playersAt(from);
  const isToldRed = from.gameNumber > 0 && from.seats.red?.needs?.swapsSides;
  const wouldBeBlack = to.seats.red !== null;
  const neededSide = player?.needs?.side;
  const wouldUnseat = neededSide && to.seats[neededSide] !== null && to.gameNumber > 0;
  return player !== undefined && hasRoomFor(to, player) && !(isToldRed && wouldBeBlack) && !wouldUnseat;
}

/** A hall's tables, found by id, by who sits at or watches them, or by having a seat to give. */
export class Tables {
  private readonly byId = new Map<number, Table>();
  private readonly idByToken = new Map<Token, number>();
  /** Those that are waiting, so that seating a guest need not look at the rest. */
  private readonly shortHanded = new Set<number>();
  private lastId = 0;

  newId(): number {
    return ++this.lastId;
  }

  all(): Table[] {
    return [...this.byId.values()];
  }

  get(id: number | undefined): Table | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  of(token: Token | undefined): Table | undefined {
    return token === undefined ? undefined : this.get(this.idByToken.get(token));
  }

  put(table: Table): void {
    const before = this.byId.get(table.id);
    if (table.seats !== before?.seats || table.watchers !== before.watchers) this.index(table);
    this.byId.set(table.id, table);
  }

  remove(id: number): void {
    this.unseat(id);
    this.byId.delete(id);
    this.shortHanded.delete(id);
  }

  withRoomFor(player: Player, suits: (table: Table) => boolean = () => true): Table | undefined {
    return this.findShortHanded((table) => hasRoomFor(table, player) && suits(table));
  }

  hasSeatToGive(): boolean {
    return this.findShortHanded(({ seats }) => !seats.red || !seats.black) !== undefined;
  }

  withRoomToWatch(): Table | undefined {
    return this.all().find(({ watchers }) => watchers.length < MAX_WATCHERS);
  }

  /** Two guests left waiting at different tables should be playing each other. */
  mergerFor(table: Table): { readonly from: Table; readonly to: Table } | undefined {
    const isAlone = (each: Table): boolean => playersAt(each).length === 1;
    const other = this.findShortHanded(
      (each) => each !== table && isAlone(each) && isAlone(table) && (canMove(each, table) || canMove(table, each)),
    );
    return other && (canMove(other, table) ? { from: other, to: table } : { from: table, to: other });
  }

  private findShortHanded(fits: (table: Table) => boolean): Table | undefined {
    return [...this.shortHanded].flatMap((id) => this.byId.get(id) ?? []).find(fits);
  }

  private index(table: Table): void {
    this.unseat(table.id);
    for (const { token } of everyoneAt(table)) this.idByToken.set(token, table.id);
    if (phaseOf(table) === 'waiting') this.shortHanded.add(table.id);
    else this.shortHanded.delete(table.id);
  }

  private unseat(id: number): void {
    const table = this.byId.get(id);
    for (const { token } of table ? everyoneAt(table) : [])
      if (this.idByToken.get(token) === id) this.idByToken.delete(token);
  }
}
