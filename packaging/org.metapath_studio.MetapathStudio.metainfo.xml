<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.metapath_studio.MetapathStudio</id>
  <name>Metapath Studio</name>
  <summary>Find events in messages, and the meta-paths that tell them apart</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Open social-media messages or any heterogeneous graph. Discover events without labels, assess meta-graphs by their
      spectra, train Learning To Sample while you steer it, and score the next file.
    </p>
  </description>
  <launchable type="desktop-id">metapath-studio.desktop</launchable>
  <provides>
    <binary>metapath-studio</binary>
    <binary>metapath</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
