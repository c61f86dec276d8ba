<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="6" name="move.v" frameID="7" frame="Motion" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="63" sentNo="1">
      <text>The glacier moves slowly .</text>
      <annotationSet ID="1063" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="JJR" start="4" end="10" />
          <label name="NNS" start="12" end="16" />
          <label name="RB" start="18" end="23" />
          <label name="." start="25" end="25" />
        </layer>
      </annotationSet>
      <annotationSet ID="62" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="12" end="16" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Theme" start="0" end="10" feID="26" />
          <label name="Manner" start="18" end="23" feID="3092" />
          <label name="Path" itype="INI" feID="28" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="10" />
          <label name="Dep" start="18" end="23" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="10" />
          <label name="AVP" start="18" end="23" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
