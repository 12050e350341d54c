import type Bonjour from 'bonjour-service';
import type { NearbyGame } from '../../shared/owner/api';
import { parseListing } from '../../shared/protocol/listing';
import { formatEndpoint } from './addresses';
import { onEveryAdapter, SERVICE_TYPE } from './mdns';

const ASK_EVERY_MS = 2000;
/** Three questions in a row may go unanswered on poor Wi-Fi. */
const SILENCE_MS = 7000;
/** A host that changes its listing says goodbye first. */
const GOODBYE_MS = 500;
const MAX_SIGHTINGS = 100;
const MAX_SIGHTINGS_PER_ADDRESS = 10;

interface Sighting {
  readonly game: NearbyGame;
  readonly sender: string;
  readonly expiry: NodeJS.Timeout;
}

/** Keeps `onChange` told of the hosts on this machine's networks, each once. Returns how to stop. */
export function watchNearby(bind: string | undefined, onChange: (games: readonly NearbyGame[]) => void): () => void {
  /** A host on two of our networks is sighted twice, and listed where it was seen first. */
  const sightings = new Map<string, Sighting>();
  let listed = '[]';

  function report(): void {
    const all = [...sightings.values()].map(({ game }) => game);
    const games = all.filter((game) => all.find(({ id }) => id === game.id) === game);
    if (JSON.stringify(games) === listed) return;
    listed = JSON.stringify(games);
    onChange(games);
  }

  function hasRoomFor(sender: string): boolean {
    const fromThere = [...sightings.values()].filter((sighting) => sighting.sender === sender);
    return sightings.size < MAX_SIGHTINGS && fromThere.length < MAX_SIGHTINGS_PER_ADDRESS;
  }

  function note({ name: id, port, txt, referer }: Bonjour.Service, lifetimeMs: number): void {
    const listing = parseListing(txt);
    if (!listing || !referer || !port) return;
    // The sender's own address is known to reach us, and cannot point a guest at some other machine.
    const sender = referer.address;
    const key = `${id} ${sender}`;
    if (!sightings.has(key) && !hasRoomFor(sender)) return;
    clearTimeout(sightings.get(key)?.expiry);
    const expiry = setTimeout(() => sightings.delete(key) && report(), lifetimeMs).unref();
    sightings.set(key, { sender, expiry, game: { ...listing, id, address: formatEndpoint({ host: sender, port }) } });
    report();
  }

  const stop = onEveryAdapter(bind, (bonjour) => {
    // A browser tells of each host only once, so it takes a new one to learn who is still there.
    const ask = (): Bonjour.Browser =>
      bonjour
        .find({ type: SERVICE_TYPE }, (service) => note(service, SILENCE_MS))
        .on('down', (service: Bonjour.Service) => note(service, GOODBYE_MS));
    let browser = ask();
    const timer = setInterval(() => {
      browser.stop();
      browser = ask();
    }, ASK_EVERY_MS).unref();
    return () => {
      clearInterval(timer);
      browser.stop();
    };
  });
  return () => {
    stop();
    for (const { expiry } of sightings.values()) clearTimeout(expiry);
  };
}
