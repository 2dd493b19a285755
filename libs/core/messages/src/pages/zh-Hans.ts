const areas = import.meta.glob(['../../text/*/zh-Hans.json', '!**/{host,tray}/*'], {
  eager: true,
  import: 'default',
});

export default Object.assign({}, ...Object.values(areas));
