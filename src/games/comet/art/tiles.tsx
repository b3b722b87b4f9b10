<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.9" name="tiles" tilewidth="8" tileheight="8" tilecount="54" columns="18">
 <image source="tiles.png" width="144" height="24"/>
</tileset>
