<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-koban-pack">
    <comment>Koban pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="koban-player"/>
    <glob pattern="*.koban"/>
  </mime-type>
</mime-info>
