<?xml version='1.0' encoding='UTF-8'?>
<fulltextIndex xmlns="http://framenet.icsi.berkeley.edu">
  <corpus ID="1" name="Demo">
    <document ID="1" name="Frontier" description="Frontier" />
    <document ID="2" name="Market" description="Market" />
    <document ID="3" name="Harbour" description="Harbour" />
    <document ID="4" name="Valley" description="Valley" />
  </corpus>
</fulltextIndex>
