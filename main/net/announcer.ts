import { hostname } from 'node:os';
import type Bonjour from 'bonjour-service';
import { cleanName } from '../../shared/names';
import { makeListing, type Listing } from '../../shared/protocol/listing';
import { randomHex } from '../system/system';
import { onEveryAdapter, SERVICE_TYPE } from './mdns';

/** Tells the network of one host, for as long as its doors are open. */
export class Announcer {
  readonly close: () => void;
  /** Random, so there is no need to probe for another host with the same name. */
  private readonly name = `chuhe-${randomHex(6)}`;
  private readonly adapters = new Set<Bonjour>();
  private txt: Record<string, string> | undefined;

  constructor(
    bind: string | undefined,
    private readonly port: number,
  ) {
    this.close = onEveryAdapter(bind, (bonjour) => {
      this.adapters.add(bonjour);
      this.publish(bonjour);
      return () => this.adapters.delete(bonjour);
    });
  }

  /** A host whose owner has given no name goes by its computer's. */
  announce(listing: Listing): void {
    const txt = makeListing({ ...listing, name: listing.name || cleanName(hostname().replace(/\..*/, '')) });
    if (JSON.stringify(txt) === JSON.stringify(this.txt)) return;
    this.txt = txt;
    for (const bonjour of this.adapters) this.publish(bonjour);
  }

  private publish(bonjour: Bonjour): void {
    const { name, port, txt } = this;
    if (!txt) return;
    bonjour.unpublishAll();
    bonjour.publish({ name, host: `${name}.local`, type: SERVICE_TYPE, port, txt, probe: false, disableIPv6: true });
  }
}
