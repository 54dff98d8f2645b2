<objecttypes><objecttype name="Door"><property name="key" type="string" default="iron"/><property name="map" type="file" default="a.tmj"/></objecttype></objecttypes>
