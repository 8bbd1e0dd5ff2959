<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-nochance-rules">
    <comment>nochance rules</comment>
    <sub-class-of type="text/plain"/>
    <icon name="nochance"/>
    <glob pattern="*.rule"/>
  </mime-type>
  <!-- A lesson shares its extension with every other TOML file, so its scenes tell it apart.
       Plain TOML is named first, so that it is chosen for a file without scenes. -->
  <mime-type type="application/toml">
    <glob pattern="*.toml"/>
  </mime-type>
  <mime-type type="application/x-nochance-lesson">
    <comment>nochance lesson</comment>
    <sub-class-of type="application/toml"/>
    <icon name="nochance"/>
    <glob pattern="*.toml"/>
    <magic>
      <match type="string" value="[[scene]]" offset="0:2000"/>
    </magic>
  </mime-type>
</mime-info>
