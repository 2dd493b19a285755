const areas = import.meta.glob(['../../text/*/ja.json', '!**/{host,tray}/*'], {
  eager: true,
  import: 'default',
});

export default Object.assign({}, ...Object.values(areas));
