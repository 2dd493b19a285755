// English names each area, because the type of the keys comes from it. The other languages take
// every area but the host's and the tray's, and a test checks that they have the same keys.
import center from '../../text/center/en.json';
import common from '../../text/common/en.json';
import descriptions from '../../text/descriptions/en.json';
import integrations from '../../text/integrations/en.json';
import links from '../../text/links/en.json';
import pet from '../../text/pet/en.json';
import pets from '../../text/pets/en.json';
import plugins from '../../text/plugins/en.json';
import remote from '../../text/remote/en.json';
import sessions from '../../text/sessions/en.json';
import settings from '../../text/settings/en.json';

export default {
  ...center,
  ...common,
  ...descriptions,
  ...integrations,
  ...links,
  ...pet,
  ...pets,
  ...plugins,
  ...remote,
  ...sessions,
  ...settings,
};
