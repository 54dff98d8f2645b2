<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mapkiln+json">
    <comment>Mapkiln map</comment>
    <sub-class-of type="application/json"/>
    <icon name="mapkiln"/>
    <glob pattern="*.kiln.json"/>
  </mime-type>
</mime-info>
