# To set options, give this id and a `config` in ~/.dsh/cordis.patch.yml. Do not insert it again.
- insert:
    - id: plugin-openpets-dsh
      name: '@open-pets/dsh'
