import '../src/ui/train/page.ts';
