import center from '../../text/center/ja.json';
import common from '../../text/common/ja.json';
import descriptions from '../../text/descriptions/ja.json';
import integrations from '../../text/integrations/ja.json';
import links from '../../text/links/ja.json';
import pet from '../../text/pet/ja.json';
import pets from '../../text/pets/ja.json';
import plugins from '../../text/plugins/ja.json';
import remote from '../../text/remote/ja.json';
import sessions from '../../text/sessions/ja.json';
import settings from '../../text/settings/ja.json';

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
