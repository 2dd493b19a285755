// Where a plugin's request may go. These rules open no socket and look up no name.
import ipaddr from 'ipaddr.js';

/** `local` is this computer and the networks around it. No approval opens what is `forbidden`. */
export type Reach = 'public' | 'local' | 'forbidden';

const MAX_HOST_LENGTH = 200;
const LOCAL_RANGES = ['loopback', 'private', 'carrierGradeNat', 'uniqueLocal'];
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/;

/** Clouds hand out a machine's credentials here. Most use a link-local address, and need no entry. */
const METADATA_ADDRESSES = ['100.100.100.200', '168.63.129.16', 'fd00:ec2::254', 'fd20:ce::254'];
const METADATA_NAME = /^(metadata|instance-data)($|\.goog$|\..*internal$)/;

/** IPv6 prefixes whose last four bytes are the IPv4 address that is really reached. */
const WRAPS_IPV4 = ['::ffff:0:0/96', '64:ff9b::/96'].map((range) => ipaddr.IPv6.parseCIDR(range));
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

export function reachOfAddress(address: string): Reach {
  const parsed = ipaddr.parse(address);
  const isV6 = parsed instanceof ipaddr.IPv6;
  if (isV6 && WRAPS_IPV4.some((range) => parsed.match(range))) {
    return reachOfAddress(parsed.toByteArray().slice(-4).join('.'));
  }
  if (METADATA_ADDRESSES.includes(parsed.toString())) return 'forbidden';
  if (LOCAL_RANGES.includes(parsed.range())) return 'local';
  if (isV6 && !parsed.match(GLOBAL_IPV6)) return 'forbidden';
  return parsed.range() === 'unicast' ? 'public' : 'forbidden';
}

function reachOfHostname(hostname: string): Reach {
  const address = hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(address)) return reachOfAddress(address);
  if (METADATA_NAME.test(hostname)) return 'forbidden';
  return LOCAL_NAME.test(hostname) ? 'local' : 'public';
}

export interface Destination {
  url: string;
  /** What the user approves: the host, with its port unless that is a public host's 443. */
  host: string;
  /** Every address that the host's name stands for must have this reach too. */
  reach: Exclude<Reach, 'forbidden'>;
}

/** A problem is worded to follow the name of the field that holds the address. */
export function destinationOf(address: string): Destination | { problem: string } {
  const url = URL.parse(address);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    return { problem: 'must be a web address that begins with https://' };
  }
  if (url.username || url.password) return { problem: 'must not hold a user name or a password' };
  const hostname = url.hostname.replace(/\.$/, '');
  if (!/^[\w.:[\]-]+$/.test(hostname) || url.host.length > MAX_HOST_LENGTH) {
    return { problem: `must name one exact host, in at most ${MAX_HOST_LENGTH} characters` };
  }

  const reach = reachOfHostname(hostname);
  const isSecure = url.protocol === 'https:';
  if (reach === 'forbidden') {
    return {
      problem: 'is a link-local, reserved or cloud metadata address, which is never allowed',
    };
  }
  if (reach === 'public' && !isSecure) {
    return { problem: 'must begin with https://, since it is not on your own network' };
  }
  const port = url.port || (isSecure ? '443' : '80');
  const host = reach === 'public' && port === '443' ? hostname : `${hostname}:${port}`;
  return { url: url.href, host, reach };
}

/** Reads an entry of the manifest's `network.hosts`. */
export function declaredHost(text: string): Destination | { problem: string } {
  if (!/^([\p{L}\p{N}_.-]+|\[[\da-f:.]+\])(:\d+)?$/iu.test(text) || !URL.parse(`https://${text}`)) {
    return { problem: 'must be one exact host, such as api.example.com or localhost:8080' };
  }
  const destination = destinationOf(`https://${text}`);
  const isLocal = 'reach' in destination && destination.reach === 'local';
  return isLocal && !/:\d+$/.test(text) ? { problem: 'is local, so it needs a port' } : destination;
}
