<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="933" name="perish.v" frameID="53" frame="Death" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
