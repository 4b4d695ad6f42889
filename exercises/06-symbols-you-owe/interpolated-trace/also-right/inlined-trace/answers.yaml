# Rough figures, mangled names, and another chain, pasted from `bytelab why`.
flash_growth: about 22K
ram_growth: 16 KiB
new_symbols: [$es18_StringBreadcrumbsCyABSScfc, $es11_StringGutsV6appendyys01_aB5SliceVF, posix_memalign]
chain:
  - main
  - String.append
  - _StringGuts.append(_:)
  - _StringGuts.append(_:)
  - _StringGuts.prepareForAppendInPlace
  - _StringGuts.grow
  - __StringStorage.create(initializingFrom:codeUnitCapacity:isASCII:)
  - __StringStorage.create(codeUnitCapacity:countAndFlags:)
  - _allocateStringStorage
  - swift_allocObject(metadata:requiredSize:requiredAlignmentMask:)
  - swift_allocObject(metadata:requiredSize:requiredAlignmentMask:)
  - posix_memalign
