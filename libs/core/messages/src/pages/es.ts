import center from '../../text/center/es.json';
import common from '../../text/common/es.json';
import descriptions from '../../text/descriptions/es.json';
import integrations from '../../text/integrations/es.json';
import links from '../../text/links/es.json';
import pet from '../../text/pet/es.json';
import pets from '../../text/pets/es.json';
import plugins from '../../text/plugins/es.json';
import remote from '../../text/remote/es.json';
import sessions from '../../text/sessions/es.json';
import settings from '../../text/settings/es.json';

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
