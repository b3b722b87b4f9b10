<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="7" columns="7">
 <image source="tiles.png" width="56" height="8"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="ledge"/>
 <tile id="3" type="coin">
  <animation>
   <frame tileid="3" duration="250"/>
   <frame tileid="4" duration="250"/>
  </animation>
 </tile>
 <tile id="5" type="spikes"/>
 <tile id="6" type="flag"/>
</tileset>
