const areas = import.meta.glob(['../../text/*/es.json', '!**/{host,tray}/*'], {
  eager: true,
  import: 'default',
});

export default Object.assign({}, ...Object.values(areas));
