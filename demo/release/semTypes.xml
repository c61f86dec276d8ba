<?xml version='1.0' encoding='UTF-8'?>
<semTypes xmlns="http://framenet.icsi.berkeley.edu">
  <semType ID="65" name="Animate_being" abbrev="Animate_being">
    <definition />
    <superType supID="66" superTypeName="Living_thing" />
  </semType>
  <semType ID="154" name="Attribute" abbrev="Attribute">
    <definition />
    <superType supID="178" superTypeName="Ontological_type" />
  </semType>
  <semType ID="142" name="Duration" abbrev="Duration">
    <definition />
    <superType supID="154" superTypeName="Attribute" />
  </semType>
  <semType ID="153" name="Goal" abbrev="Goal">
    <definition />
    <superType supID="182" superTypeName="Locative_relation" />
  </semType>
  <semType ID="66" name="Living_thing" abbrev="Living_thing">
    <definition />
    <superType supID="68" superTypeName="Physical_object" />
  </semType>
  <semType ID="54" name="Location" abbrev="Location">
    <definition />
    <superType supID="68" superTypeName="Physical_object" />
  </semType>
  <semType ID="182" name="Locative_relation" abbrev="Locative_relation">
    <definition />
    <superType supID="174" superTypeName="Relation" />
  </semType>
  <semType ID="173" name="Manner" abbrev="Manner">
    <definition />
    <superType supID="154" superTypeName="Attribute" />
  </semType>
  <semType ID="178" name="Ontological_type" abbrev="Ontological_type">
    <definition />
  </semType>
  <semType ID="152" name="Path" abbrev="Path">
    <definition />
    <superType supID="182" superTypeName="Locative_relation" />
  </semType>
  <semType ID="70" name="Physical_entity" abbrev="Physical_entity">
    <definition />
    <superType supID="178" superTypeName="Ontological_type" />
  </semType>
  <semType ID="68" name="Physical_object" abbrev="Physical_object">
    <definition />
    <superType supID="70" superTypeName="Physical_entity" />
  </semType>
  <semType ID="174" name="Relation" abbrev="Relation">
    <definition />
    <superType supID="178" superTypeName="Ontological_type" />
  </semType>
  <semType ID="5" name="Sentient" abbrev="Sentient">
    <definition />
    <superType supID="65" superTypeName="Animate_being" />
  </semType>
  <semType ID="151" name="Source" abbrev="Source">
    <definition />
    <superType supID="182" superTypeName="Locative_relation" />
  </semType>
  <semType ID="141" name="Time" abbrev="Time">
    <definition />
    <superType supID="174" superTypeName="Relation" />
  </semType>
</semTypes>
