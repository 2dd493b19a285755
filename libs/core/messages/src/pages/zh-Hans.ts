import center from '../../text/center/zh-Hans.json';
import common from '../../text/common/zh-Hans.json';
import descriptions from '../../text/descriptions/zh-Hans.json';
import integrations from '../../text/integrations/zh-Hans.json';
import links from '../../text/links/zh-Hans.json';
import pet from '../../text/pet/zh-Hans.json';
import pets from '../../text/pets/zh-Hans.json';
import plugins from '../../text/plugins/zh-Hans.json';
import remote from '../../text/remote/zh-Hans.json';
import sessions from '../../text/sessions/zh-Hans.json';
import settings from '../../text/settings/zh-Hans.json';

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
