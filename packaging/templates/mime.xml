<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carambola">
    <comment>Carambola match or event</comment>
    <comment xml:lang="es">Partida o evento de Carambola</comment>
    <sub-class-of type="application/json"/>
    <icon name="carambola"/>
    <glob pattern="*.carambola"/>
  </mime-type>
  <mime-type type="application/x-battlescribe">
    <comment>BattleScribe file</comment>
    <comment xml:lang="es">Archivo de BattleScribe</comment>
    @@battlescribe
  </mime-type>
</mime-info>
