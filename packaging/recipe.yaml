# packaging/package.sh supplies the version, the encoder, the gazetteer, the icons, the flavour, and the pins of that flavour's environment.
recipe:
  name: metapath-studio
  version: ${{ env.get("METAPATH_VERSION") }}

source:
  path: ..

build:
  string: ${{ flavour }}_h${{ hash }}_0

outputs:
  # Both packages are cut from one build.
  - staging:
      name: everything
    build:
      script:
        - cmake -Wno-author -S . -B package-build -G Ninja -DCMAKE_BUILD_TYPE=Release -DMETAPATH_TESTS=OFF
          -DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_INSTALL_PREFIX="$PREFIX" -DMETAPATH_PYTHON="$PREFIX/bin/python"
        - cmake --build package-build --parallel "$CPU_COUNT"
        - cmake --install package-build --strip
        - cmake --install package-build --strip --component python
        - install -D -m 644 -t "$PREFIX/share/metapath-studio/encoder" "${{ env.get("METAPATH_ENCODER_FOLDER") }}"/*
        - install -D -m 644 -t "$PREFIX/share/metapath-studio/places" "${{ env.get("METAPATH_PLACES_FOLDER") }}"/*
        - install -D -m 644 -t "$PREFIX/share/metapath-studio/icons" "${{ env.get("METAPATH_ICONS_FOLDER") }}"/*
    requirements:
      build: [gxx_linux-64, "sysroot_linux-64 2.28.*", cmake, ninja]
      host: [qt6-main, qt6-charts, libgl-devel, eigen, icu, sqlitecpp, libsqlite, libarchive, cli11, simdjson, libmatio, zstd,
             arpack, igraph, zlib, xxhash, libsentencepiece, libtorch, libarrow, libparquet, python, nanobind,
             {if: flavour == "cuda", then: [cuda-cudart-dev_linux-64, cuda-crt-dev_linux-64]}]
      ignore_run_exports:
        from_package: [python]

  - package:
      name: metapath-studio
    inherit: everything
    build:
      files:
        include: ["**"]
        exclude: ["lib/python*/**"]
    requirements:
      host: [qt6-charts, sqlitecpp]
      run:
        - ${{ pin_compatible("qt6-charts", upper_bound="x.x") }}
        - ${{ pin_compatible("sqlitecpp", upper_bound="x.x") }}
        - libtorch * ${{ "cpu_mkl*" if flavour == "cpu" else "cuda129_mkl*" }}
        - libarrow * *cpu
        - fonts-conda-ecosystem
    tests:
      - script:
          - metapath --version
          - metapath-studio --version

  - package:
      name: metapath
    inherit: everything
    build:
      files: ["lib/python*/site-packages/metapath/**"]
    requirements:
      host: [python]
      run:
        - ${{ pin_subpackage("metapath-studio", exact=True) }}
        - python
        - numpy >=2
        - pandas >=2.2
        - pyarrow-core
        - scipy >=1.13
        - scikit-learn >=1.6
        - tqdm
    tests:
      - python:
          imports: [metapath]
          pip_check: false

about:
  summary: Find events in messages, and the meta-paths that tell them apart
  license: GPL-3.0-only
  license_file: LICENSE
